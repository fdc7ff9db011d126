"""The bots' economy and research departments: finance, building, merchant fleets and technology."""

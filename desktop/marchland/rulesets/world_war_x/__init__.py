"""World War X: pawns, dice and camps on a sheet of squared paper."""

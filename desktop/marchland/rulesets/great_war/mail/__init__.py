"""Play by mail: what a packet holds, and the layout of the workbook."""

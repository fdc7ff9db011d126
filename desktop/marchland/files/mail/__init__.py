"""Play by mail: packets and workbooks go out, and orders files and workbooks come back."""

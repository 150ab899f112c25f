"""The draft as files: JSON packs, xlsx workbooks and CSV tables, out and in."""

"""An app that makes today's code into a later version: a new column, and a new table."""

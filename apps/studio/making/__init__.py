"""Making a sprite from a .vox file, and a species in one form."""

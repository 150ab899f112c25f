"""From a MagicaVoxel file to the boxes of a sprite."""

"""What a zoo's layout is worth. `layout.survey` puts the other modules together."""

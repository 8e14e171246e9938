"""What any reader of pictures needs: planes of tone, colours, ink, regions and lattices."""

"""Finding words along bending paths: a quick walk, and a patient search for boards that swamp it."""

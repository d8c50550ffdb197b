"""Cards, patterns, options and presets."""

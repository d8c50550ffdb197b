"""Screen, terminal and sound. They read views and events, and nothing else."""

"""Small servers for Assay to call: an agent, a memory, the Mem0 library and an embedding model."""

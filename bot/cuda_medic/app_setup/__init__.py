"""Getting a GitHub App to work: its manifest, its credentials, and a test of the whole set-up."""

"""cuda-medic answers CUDA error reports."""

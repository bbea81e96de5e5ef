# Made-up reports for the playground's buttons. The names are in links, and must differ from the playbooks' ids.
memory:
  title: Out of memory
  log: |
    $ python train.py --data ./scans --batch_size 48
    Epoch 1/80
    Traceback (most recent call last):
      File "/home/user/detector/train.py", line 112, in <module>
        loss = model(images, targets)
      File "/home/user/detector/models/neck.py", line 57, in forward
        x = self.fuse(torch.cat(levels, dim=1))
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 23.64 GiB of which 620.00 MiB is free. Including non-PyTorch memory, this process has 23.02 GiB memory in use. Of the allocated memory 22.41 GiB is allocated by PyTorch, and 143.80 MiB is reserved by PyTorch but unallocated.

new-gpu:
  title: A new GPU
  log: |
    The demo ran on my old card, and fails since I changed it.

    OS: Ubuntu 22.04
    GPU: NVIDIA GeForce RTX 5090
    Driver Version: 575.57.08
    Python 3.11.9
    torch 2.4.1+cu121

    Traceback (most recent call last):
      File "/home/user/upscaler/demo.py", line 31, in <module>
        image = image.cuda() / 255
    RuntimeError: CUDA error: no kernel image is available for execution on the device

wsl:
  title: Memory error on WSL
  log: |
    It stops before the first batch, though the GPU is almost empty.

    Traceback (most recent call last):
      File "/mnt/d/projects/recon/code/run_eval.py", line 29, in run_epoch
        for sample in batches:
      File "/home/user/envs/recon/lib/python3.10/site-packages/torch/utils/data/dataloader.py", line 676, in _next_data
        data = _utils.pin_memory.pin_memory(data, self._pin_memory_device)
      File "/home/user/envs/recon/lib/python3.10/site-packages/torch/utils/data/_utils/pin_memory.py", line 58, in pin_memory
        return data.pin_memory(device)
    RuntimeError: CUDA error: out of memory

labels:
  title: Device-side assert
  log: |
    Fine-tuning on my own data set fails in the first epoch.

    ../aten/src/ATen/native/cuda/Loss.cu:250: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.
    Traceback (most recent call last):
      File "/home/user/classifier/finetune.py", line 74, in <module>
        loss.backward()
    RuntimeError: CUDA error: device-side assert triggered

own-playbook:
  title: Your own playbook
  log: |
    Traceback (most recent call last):
      File "C:\work\tracker\demo.py", line 9, in <module>
        from ops import deform
    ModuleNotFoundError: Please compile the Deform op
  config: |
    playbooks:
      - id: ops-not-built
        match: ['Please compile the (?P<op>\w+) op']
        summary: The {{ op }} extension has not been built.
        fixes:
          - Run `python setup.py install` in `ops/`.
          - when: {os: windows}
            text: Build from the x64 Native Tools prompt.
        ask: [cuda_toolkit]
        examples:
          match: ["ModuleNotFoundError: Please compile the Deform op"]

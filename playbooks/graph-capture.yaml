signature: graph-capture
covers: Capturing a CUDA graph failed.
codes: [cudaErrorStreamCaptureUnsupported, cudaErrorStreamCaptureInvalidated, cudaErrorStreamCaptureMerge,
        cudaErrorStreamCaptureUnmatched, cudaErrorStreamCaptureUnjoined, cudaErrorStreamCaptureIsolation,
        cudaErrorStreamCaptureImplicit, cudaErrorCapturedEvent, cudaErrorStreamCaptureWrongThread]
follows: [any, unsupported-hardware, cublas-error, cudnn-error, nccl-error]
errors:
  - match:
      - 'operation not permitted when stream is capturing|previous error during capture|capturing stream has unjoined work'
      - 'CUDA graphs must be captured on a non-default stream|Error: .{0,120}during CUDA graph capture|Capture cuda graph failed'
  - role: words
    match: ['cuda ?graphs? captur\w+ (?:fail|error|crash)|(?:fail\w* to|cannot|can.t) capture (?:the )?cuda ?graph|fail\w* (?:(?:at|in|during) )?cuda ?graph capture']

playbooks:
  - id: graphs-with-the-async-allocator
    match: 'cudaMallocAsync does not yet support checkPoolLiveAllocations'
    summary: The CUDA graphs of `torch.compile` do not work with the `cudaMallocAsync` allocator.
    fixes:
      - kind: allocator-config
        text:
          - {when: {engine: comfyui}, text: "Start ComfyUI with `--disable-cuda-malloc`."}
          - "Remove `backend:cudaMallocAsync` from `PYTORCH_CUDA_ALLOC_CONF`."
      - {kind: disable-feature, text: 'Or compile in a mode without graphs: `default` or `max-autotune-no-cudagraphs`.'}
    examples:
      match: "RuntimeError: cudaMallocAsync does not yet support checkPoolLiveAllocations."
      no_match: "Device: cuda:0 NVIDIA GeForce RTX 3070 : cudaMallocAsync"

  - id: graph-capture
    confidence: likely
    summary: Something in the captured region cannot be part of a CUDA graph.
    explain:
      - {when: {error: 'previous error', not: {error: 'not permitted when stream'}}, text: "This message only follows the real error, which is further up in the log."}
      - Anything that waits for the CPU, such as `.item()` or a copy to the host, breaks capture.
    fixes: [{use: eager-mode}, {use: update-project}]
    ask: [traceback]
    examples:
      match: "RuntimeError: CUDA error: operation not permitted when stream is capturing"
      no_match: "Capture cuda graph begin. This can take up to several minutes."

signature: unsupported-hardware
follows: [cpu-only-build, no-kernel-image]
covers: A feature needs a newer GPU.
notes: [feature-needs-newer-gpu]
errors:
  - framework: torch
    match:
      - 'only supports? (?:Ampere|Turing|Hopper)(?: GPUs)?|Expected is_sm\d+.{0,40}to be true'
      - 'only supported on (?:GPUs|CUDA devices) with compute capability|requires? (?:a )?(?:GPU (?:with )?)?(?:compute capability|sm_?\d\d or (?:higher|newer|later))|requires \.target sm_\d+'
      - 'Unsupported CUDA architecture: sm_?[5-7]\d\b|does not support bfloat16|(?:device|gpu|card) does not support (?:dtype=)?torch\.bfloat16|doesn.t support bf16|bf16 mixed precision requires|tf32 requires Ampere'
      - 'requires device with capability .{0,12} but your GPU has|is not supported for the current GPU\. Minimum capability|Quantization scheme is not supported for'
      - 'too old to be supported by the triton|fp8\w* (?:data type is )?not supported (?:in this architecture|on CUDA arch)'
      - 'Error: .{0,140}requires (?:an? |a GPU with (?:at least )?)?(?:(?:A100|H100|Turing|Ampere|Hopper|Blackwell)\b|SM\d+\+)|blas::\w+: not implemented for N3c108BFloat16'
      - 'Error: No compiled cutlass_scaled_mm for CUDA device capability: [5-8]\d\b'
      - 'Error: (?:\w+ requires GPUs with sm\d+ or higher|Device compute capability [\d.]+ or higher required)'
      - 'No available kernel\. Aborting execution|cutlassF: no kernel found to launch'
    unless: '^\W?(?:INFO|WARNING)|fall(?:ing)? ?back|to be specified|Set float16 forcefully|\(too new\)'

playbooks:
  - id: needs-newer-gpu-for-bfloat16
    when: {any: [{error: 'bfloat16|bf16', not: {error: 'flash|requires device with|no (?:available )?kernel|compute type'}}, {error: 'bf16 is only supported on'}]}
    summary: This GPU has no bfloat16.
    fixes:
      - kind: disable-feature
        text:
          - {when: {error: '--dtype'}, text: 'Use float16: pass `--dtype=half`, or `dtype="float16"` where Python builds the engine.'}
          - "Use float16 instead: replace `bf16` with `fp16` in the options, or `torch.bfloat16` with `torch.float16`."
    ask: [gpu]
    examples:
      match: "RuntimeError: Current CUDA Device does not support bfloat16. Please switch dtype to float16."
      no_match: "Casting torch.bfloat16 to torch.float16."

  - id: needs-newer-gpu-for-flash-attention
    when: {error: 'flash.?att|is_sm\d|requires device with', not: {error: 'No available kernel|bf16 is only supported on'}}
    summary: This GPU is too old for this attention kernel.
    explain: Plain attention works, though it takes more memory.
    fixes:
      - {kind: disable-feature, text: 'Turn flash attention off: pass `attn_implementation="sdpa"` in Transformers, use the project''s own switch, or uninstall `flash-attn`.'}
      - {kind: patch-project, text: "If the code calls it directly, use `torch.nn.functional.scaled_dot_product_attention` there, in float16."}
    ask: [gpu]
    examples:
      match: "RuntimeError: FlashAttention only supports Ampere GPUs or newer."
      no_match: "INFO Cannot use FlashAttention-2 backend for Volta and Turing GPUs."

  - id: needs-newer-gpu-for-fp8
    when: {error: 'fp8|_scaled_mm'}
    confidence: strong
    summary: This GPU cannot compute in this FP8 format.
    fixes:
      - {kind: disable-feature, text: "Use float16 or bfloat16 weights, or `fp8_e5m2`, or turn `torch.compile` off for the FP8 model."}
    ask: [gpu]
    examples:
      match: 'ValueError("type fp8e4nv not supported in this architecture.")'
      no_match: "model weight dtype torch.float8_e4m3fn"

  - id: attention-has-no-kernel
    when: {error: 'No available kernel\.|cutlassF: no kernel'}
    summary: No attention kernel that the code allows suits this GPU and data type.
    explain: Flash attention and bfloat16 both need an RTX 30, A100 or newer card.
    fixes:
      - kind: disable-feature
        text:
          - {when: {error: cutlassF}, text: "Use float16 in place of bfloat16, or call `torch.backends.cuda.enable_mem_efficient_sdp(False)` first."}
          - "Allow the plain kernel: remove the `sdp_kernel(…)` or `sdpa_kernel(…)` block around the call, or set `enable_math=True` in it."
    ask: [gpu]
    examples:
      match: ["RuntimeError: No available kernel. Aborting execution.", "RuntimeError: cutlassF: no kernel found to launch!"]
      no_match: "RuntimeError: FlashAttention only supports Ampere GPUs or newer."

  - id: no-efficient-float16
    match: 'Requested (?:int8_)?float16 compute type, but the target device or backend do not support'
    summary: CTranslate2 cannot compute in float16 on this device.
    explain: That needs a GPU of compute capability 7.0 or more, so a GTX 10 card or the CPU is refused.
    fixes:
      - {kind: disable-feature, text: 'Load the model with `compute_type="int8"` or `"float32"`.'}
      - {kind: install-cuda-build, when: {not: {compute_capability: '<7.0'}}, text: "On a newer card, the program fell back to the CPU: check that it sees the GPU."}
    ask: [gpu]
    examples:
      match: "ValueError: Requested float16 compute type, but the target device or backend do not support efficient float16 computation."
      no_match: "The compute type inferred from the saved model is float16, but the target device or backend do not support efficient float16 computation."

  - id: needs-newer-gpu
    confidence: likely
    summary: This feature needs a newer GPU than yours.
    fixes:
      - kind: disable-feature
        text:
          - {when: {error: triton}, text: "Run without `torch.compile`: `export TORCHDYNAMO_DISABLE=1`."}
          - {when: {error: quantiz}, text: "Take the model in another quantization, such as GPTQ, or in float16."}
          - "Turn off the feature that the message names."
    ask: [gpu]
    examples:
      match: "ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75."
      no_match: "Device 0: Tesla P40, compute capability 6.1"

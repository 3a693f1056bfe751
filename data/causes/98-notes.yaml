# Remarks that belong beside whatever else is found.
messages:
  - {id: names-override, shows: fact, cues: [hsa_override_gfx_version]}
  - id: override-for-each
    shows: fact
    cues: [hsa_override_gfx_version, overrid]
    pattern: 'overrid.{0,40}\b(?:for each|per|to a specific|for a specific|for only one)[ -](?:gpu|card|device)'
    example: How do I set HSA_OVERRIDE_GFX_VERSION for each GPU?
  - {id: names-nvidia, shows: fact, cues: [rtx, gtx, geforce], pattern: '\b(?:[rg]tx ?\d{3,4}|geforce)', example: I have an RTX 3060.}
  - id: asks-how
    shows: fact
    cues: ["how ", "where ", "why ", "what ", "which ", "is there ", "are there "]
    pattern: '\b(?:(?:how|where|why)\b[^.?!\n]{8,200}|(?:what|which|is there|are there)\b[^.?!\n]{24,200})\?'
    example: Where are the firmware updates hosted?
  - {id: form-title, shows: fact, cues: ["[feature]", "[documentation]", "[discussion]"]}
  - id: asks-whether
    shows: fact
    cues: ["?"]
    pattern: '\b(?:does|do|will|would|can|could|is(?! there)|are(?! there))\b[^.?!\n]{0,100}\b(?:work|run|use|compatible|install)\b[^.?!\n]{0,200}(?:\.\d[^?\n]{0,80})?\?|\bcan use\b.{0,30}\?|\bis (?:that|this|it) possible\?|\b(?:is|are) (?:my|the|this|it)\b[^?\n]{0,60}\bsupported|\b(?:does|will) rocm\b[\d. ]{0,8}(?:now |still )?support (?:my|the|amd|radeon|rx)\b'
    example: Does ollama work with my card?
  - id: names-other-processor
    shows: title
    cues: [arm, aarch64, raspberry, risc]
    pattern: '\b(?:aarch64|arm64|risc-?v|on (?:an? |the |my )?(?:arm|raspberry pi)|arm (?:cpu|processor|server|platform|based))\b'
    example: ROCm on arm64
  - {id: asks-opencl, shows: title, cues: [opencl, clinfo]}
  - id: asks-opencl
    shows: fact
    cues: [opencl]
    pattern: '\b(?:install\w*|get|make|does|use|need|want) opencl\b(?![-_/.:]\w)|\bopencl (?:to |not )?work'
    example: Does OpenCL work on it?
  - id: asks-support
    shows: fact
    cues: ["?"]
    pattern: '(?=[^?\n]{0,300}\?)\b(?:support\w*|work(?:s|ing)?|run(?:s|ning)?|compatib\w+|install\w*|set ?up|use|using|enabl\w+|get|getting|make|need|try|download|rocm|start|begin|proceed|next|list(?:ed)?|gfx\d\w+|status|state of|eta|wrong|missing|options?|(?:which|what) (?:\w+ )?(?:version|release|driver))\b'
    example: How do I get ollama to use my card?
  - id: title-asks-support  # a system counts where it is what the title is about, not where the person happens to be
    shows: title
    cues: [support, compatib, install, work, enabl, wheels, build, windows, wsl, ubuntu, debian, fedora, rhel, suse]
    pattern: '^(?=.*\b(?:support|compatib|install|work|enabl|wheels|build)).*(?:\d\d|rx|radeon|gfx|[cr]dna|navi|vega|polaris|gpu|card|apu|ryzen|rocm|torch|llama|comfy)|^[^?]*(?:(?<!\b[oi]n )(?<!under )|(?:rocm|\bhip|torch|llama|when will)[^?]*)\b(?:windows|wsl|ubuntu|debian|fedora|rhel|(?:open)?suse)'
    example: Support for Polaris

findings:
  - id: other-processor
    when: {symptoms: [names-other-processor], failure: true}
    topic: environment
    role: note
    text: AMD supports ROCm only on x86-64 processors, and in 2025 had no plans for others.
    basis: maintainer
    source: https://github.com/ROCm/legacy-rocm-build/issues/4405
    examples: [{paste: "The build fails on arm64."}]
  - id: other-processor
    when: {symptoms: [names-other-processor]}
    topic: environment
    role: dead-end
    text: AMD supports ROCm only on x86-64 processors, and in 2025 had no plans for others.
    remedies:
      - text: Debian builds much of ROCm for arm64, and that is said to work on some machines.
        source: https://github.com/ROCm/rocm_smi_lib/issues/59
    basis: maintainer
    source: https://github.com/ROCm/legacy-rocm-build/issues/4405
    examples: [{paste: "Can ROCm run on a Raspberry Pi?"}]
  - id: other-question
    when: {any_of: [{symptoms: [asks-how, about-sensors], components: [rocm]}, {symptoms: [form-title]}], failure: false,
           unless: {symptoms: [asks-support, title-asks-support, override-for-each]}}
    topic: other
    role: note
    text: I can't answer this, and can only say whether a GPU runs.
    examples: [{paste: "Where are the firmware updates for my RX 7900 XTX hosted?"}, {paste: "[Feature]: A fan curve for the W7900"}]
  - id: override-for-each-gpu
    when: {symptoms: [override-for-each], systems: [linux], unless: {any_of: [{programs: [ollama]}, {variables: [HSA_OVERRIDE_GFX_VERSION]}]}}
    topic: environment
    role: note
    text: From ROCm 6.3, `HSA_OVERRIDE_GFX_VERSION_<n>` sets the override for one GPU, where n is its `Node:` in rocminfo.
    basis: source
    source: topology
    examples: [{paste: "How do I set HSA_OVERRIDE_GFX_VERSION for each GPU?"}]
  - id: stay-on-what-worked
    when: {symptoms: [worked-before], statuses: [unsupported]}
    topic: other
    role: note
    text: As it worked before, you can also go back to the version that did, and stay on it.
    examples: [{paste: "My RX 580 used to work.", rocm: "7.2"}]
  - id: own-rocm-differs
    when: {symptoms: [enquiry], components: [rocm], statuses: [unofficial], failure: false, installed: false,
           unless: {any_of: [{symptoms: [asks-how, form-title]}, {targets: [gfx9*, gfx1030, gfx1100, gfx1101, gfx1102, gfx120*, gfx1151]}]}}
    topic: other
    role: note
    text: A program that brings its own ROCm, as ollama does, may lack this GPU all the same, so say which you run.
    basis: documentation
    source: ollama-gpus
    examples: [{paste: "Please support the Radeon 780M."}]
  - id: nvidia-only
    when: {symptoms: [names-nvidia], integrated: true, failure: false, unless: {any_targets: [cards-from-vega]}}
    topic: other
    role: note
    text: That is for the integrated GPU. Your NVIDIA card needs no ROCm, since programs reach it through CUDA.
    basis: documentation
    source: ollama-gpus
    examples: [{paste: "I have a Radeon 780M and an RTX 4060. Do I need ROCm?"}]
  - id: nvidia-only
    when: {symptoms: [names-nvidia], gpu_shown: false, failure: false}
    topic: other
    role: note
    text: ROCm is for AMD's GPUs. An NVIDIA card needs none, since programs reach it through CUDA.
    basis: documentation
    source: ollama-gpus
    examples: [{paste: "Do I need ROCm for my RTX 3060?"}]
  - id: rocm-on-system
    when: {systems: [windows, wsl], system_shown: true, gpu_shown: false, failure: false, origins: [paste], components: [rocm], releases: 7.14+}
    topic: other
    role: note
    text: "ROCm {line} exists for {system}: {amd-page}. Whether it runs for you depends on the GPU."
    examples: [{paste: "Does ROCm run on Windows?"}]
  - id: linux-assumed
    when: {programs: [ollama], statuses: [workaround], origins: [paste], system_shown: false, unless: {symptoms: [names-override]}}
    topic: environment
    role: note
    text: That is for Linux. No override works on Windows, so there update ollama, which from 0.30 runs the GPU on Vulkan.
    basis: documentation
    source: ollama-gpus
    examples: [{paste: "Does ollama work with my RX 6700 XT?"}]
  - id: igpu-beside-card
    when: {symptoms: [invalid-device-function, no-binary, rocblas-missing-target, bundled-rocblas-missing-target], systems: [linux], statuses: [workaround],
           beside_integrated: true, unless: {any_of: [{any_targets: [ryzen-graphics]}, {variables: [HIP_VISIBLE_DEVICES, ROCR_VISIBLE_DEVICES]}]}}
    topic: missing-code
    role: note
    text: Your processor has integrated graphics too, which the program may pick.
    remedies: [{text: "If the error stays, turn them off in the BIOS, or set `HIP_VISIBLE_DEVICES` to the card's place among the GPUs in `rocminfo`, counting from 0."}]
    basis: maintainer
    source: https://github.com/ROCm/legacy-rocm-build/issues/3401
    examples: [{paste: "CPU: AMD Ryzen 5 3400G\nGPU: RX 6600\nHIP error: invalid device function"}]
  - id: desktop-igpu-picked
    when: {symptoms: [rocblas-missing-target, bundled-rocblas-missing-target], targets: [gfx1036], origins: [paste], unless: {any_targets: [gfx9*, gfx101*, gfx1030, gfx1031, gfx1032, gfx1034, gfx11*, gfx12*]}}
    topic: missing-code
    role: note
    text: gfx1036 is the small GPU inside a desktop Ryzen.
    remedies: [{text: "If you have a graphics card too, the program picked the wrong GPU: hide this one with `HIP_VISIBLE_DEVICES`, or turn it off in the BIOS, and set no override."}]
    basis: maintainer
    source: https://github.com/LostRuins/koboldcpp/issues/676
    examples: [{paste: "rocBLAS error: Cannot read TensileLibrary.dat: Illegal seek for GPU arch : gfx1036"}]

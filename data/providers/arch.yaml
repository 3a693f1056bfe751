# Arch's own ROCm, which Manjaro, CachyOS and EndeavourOS share. It lies in /opt/rocm like AMD's. Its targets are not established.
# The output of `rocm-supported-gfx` does not settle them: the PKGBUILDs of rocBLAS 6.4.4 and 7.1.1 leave it out, and 10.1's adds to it.
providers:
  - name: arch
    title: Arch
    when: {systems: [linux], symptoms: [own-rocm-arch]}
    examples: [{paste: "RX 9070\nlocal/rocm-hip-runtime 7.2.4-1"}]

messages:
  - id: own-rocm-arch
    shows: fact
    cues: [local/roc, /usr/src/debug/, pacman -s, rocm-hip-, rocm-opencl-, rocblas, hip-runtime-amd]
    pattern: >-
      (?:\blocal/|^)(?:rocblas|hip-runtime-amd|rocm-(?:hip|opencl)-(?:runtime|sdk)) \d{1,2}\.\d{1,2}\.\d-\d(?:\.\d)?(?![\w.~+])|/usr/src/debug/(?:rocblas|rocminfo|hsa-rocr|hip-runtime(?:-amd)?)/|pacman -s\w{0,3} [^\n]{0,80}?\brocm-(?:hip|opencl)-
    example: rocm-hip-runtime 7.2.4-1

recipes:
  - id: own-packages
    when: {systems: [linux], any_of: [{providers: [arch]}, {distributions: [Arch Linux, Manjaro, CachyOS, EndeavourOS]}]}
    needs: [gpu-access]
    text: AMD has no packages for Arch, so take Arch's own. Their release and targets may differ.
    commands: ["sudo pacman -S {own-arch-packages}"]
    basis: documentation
    source: https://wiki.archlinux.org/title/GPGPU
    examples: [{gpu: RX 9070, os: manjaro}]

values:
  - {name: own-arch-packages-for-opencl, by: release, values: {0+: rocm-opencl-runtime clinfo}}
  - {name: own-arch-packages, by: program, values: {blender: rocm-hip-runtime, hashcat: rocm-hip-runtime}}
  - {name: own-arch-packages, by: release, values: {0+: rocm-hip-sdk}}

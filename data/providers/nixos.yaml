# nixpkgs' own ROCm. In 7.1.1 and 7.2.1, its rocBLAS is built for the `gpuTargets` of clr.
# A patch, which was not read, lets some GPUs use a relative's code. So no row says that gfx1031 and its like are lacking.
providers:
  - name: nixos
    title: NixOS
    when: {systems: [linux], symptoms: [own-rocm-nixos]}
    examples: [{paste: "RX 9070\n/nix/store/0123456789abcdfghijklmnpqrsvwxyz-rocblas-7.1.1/lib"}]

messages:
  - id: own-rocm-nixos
    shows: fact
    cues: [/nix/store/]
    pattern: '/nix/store/\w{32}-(?:clr|rocblas|rocm-runtime|rocminfo)-'
    example: /nix/store/0123456789abcdfghijklmnpqrsvwxyz-clr-7.1.1/lib/libamdhip64.so

release_clues:
  - what: the store path
    weight: 6
    cues: [/nix/store/]
    pattern: '/nix/store/\w{32}-(?:clr|rocblas|rocm-runtime|rocminfo)-(?P<version>\d{1,2}\.\d{1,2}\.\d)'
    example: /nix/store/0123456789abcdfghijklmnpqrsvwxyz-clr-7.1.1/lib
    finds: 7.1.1

sources:
  - {name: nixpkgs-6.0.2, url: "https://github.com/NixOS/nixpkgs/blob/0fdcf49e8b5e244e4da5fe0113809f6efe9c1ea2/pkgs/development/rocm-modules/6/rocblas/default.nix"}
  - {name: nixpkgs-7.1.1, url: "https://github.com/NixOS/nixpkgs/blob/087bbe25ec435b0d4bc21999eda4f4fa27ac374e/pkgs/development/rocm-modules/clr/default.nix"}
  - {name: nixpkgs-7.2.1, url: "https://github.com/NixOS/nixpkgs/blob/147c91ffea292665ed992925dce57dc560bc5985/pkgs/development/rocm-modules/clr/default.nix"}
  - {name: nixpkgs-7.2.3, url: "https://github.com/Swarsel/nixpkgs/blob/4aa6836a648ca76c68866decf0c8965e36ec2a3b/pkgs/development/rocm-modules/clr/default.nix"}

target_sets:
  - {name: nixpkgs-6, targets: [gfx900, gfx906, gfx908, gfx90a, gfx942, gfx1010, gfx1030, gfx1100, gfx1101, gfx1102], basis: source, source: nixpkgs-6.0.2}
  - {name: nixpkgs-7-adds, targets: [gfx1150, gfx1151, gfx1200, gfx1201], basis: source, source: nixpkgs-7.1.1}

packages:
  - {name: rocblas, provider: nixos, releases: 6.0.2, systems: [linux], has: [nixpkgs-6], basis: source, source: nixpkgs-6.0.2}
  - {name: rocblas, provider: nixos, releases: 7.1.1, systems: [linux], has: [nixpkgs-6, nixpkgs-7-adds], lacks: [gfx950], basis: source, source: nixpkgs-7.1.1}
  - {name: rocblas, provider: nixos, releases: 7.2.1, systems: [linux], has: [nixpkgs-6, nixpkgs-7-adds], lacks: [gfx950], basis: source, source: nixpkgs-7.2.1}
  - {name: rocblas, provider: nixos, releases: "7.2.0, 7.2.2", systems: [linux], has: [nixpkgs-6, nixpkgs-7-adds], basis: inference, source: nixpkgs-7.2.1}
  # Of 7.2.3 only clr was read, in a fork.
  - {name: rocblas, provider: nixos, releases: 7.2.3 - 7.2, systems: [linux], has: [nixpkgs-6, nixpkgs-7-adds, gfx950, gfx1103],
     basis: inference, source: nixpkgs-7.2.3}

recipes:
  - id: own-packages
    when: {systems: [linux], any_of: [{providers: [nixos]}, {distributions: [NixOS]}]}
    text: >-
      AMD has no packages for NixOS, so take those of nixpkgs, whose release and targets may differ. Set `hardware.amdgpu.opencl.enable = true;`,
      which adds the runtime, put `pkgs.rocmPackages.rocminfo` and `pkgs.clinfo` in `environment.systemPackages`, and switch.
    commands: [sudo nixos-rebuild switch]
    basis: source
    source: https://github.com/NixOS/nixpkgs/blob/0072560833ce835663ba8138fb9b005429504ce8/nixos/modules/services/hardware/amdgpu.nix
    examples: [{gpu: RX 9070, os: nixos}]

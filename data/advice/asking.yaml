# What a post has given already, so that a reply asks only for the rest.
messages:
  - id: gives-steps
    shows: fact
    cues: [reproduc, repro]
    pattern: '\b(?:to reproduce|reproduction|reproducer|repro steps)\W{0,4}\n+(?!#|_no response|n/a)\S'
    example: "Steps to reproduce\nRun it."
  - {id: gives-system, shows: fact, cues: [ubuntu, debian, fedora, rhel, suse, arch linux, centos, "windows 1", operating system]}
  - {id: has-picture, shows: fact, cues: ["![image]", "![screenshot", "<img "]}
  - {id: gives-memory, shows: fact, cues: [tried to allocate, trying to allocate, unable to allocate]}
  - {id: is-bug-report, shows: fact, cues: ["# problem description", "# what is the issue", "# expected behavior", "# actual behavior", "[issue]", "[bug]"]}

values:
  - {name: ask-steps, by: message, values: {gives-steps: "{ask-text}", "*": " Add the smallest steps that show it.{ask-text}"}}
  - {name: ask-text, by: message, values: {error-line: "{nothing}", has-picture: " Paste any error in the pictures as text.", "*": "{nothing}"}}
  - {name: ask-system, by: message, values: {gives-system: "{nothing}", "*": " Add your system's name and version."}}
  - {name: if-a-bug, by: message, values: {is-bug-report: "{nothing}", "*": " If it is a bug, it belongs at {tracker}."}}
  - {name: where-to-report, by: message, values: {is-bug-report: " for the maintainers", "*": ", which belongs at {tracker}"}}

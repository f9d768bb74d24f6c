id: diagrams
terms: [diagram, graph view, flowchart, svg, canvas, auto layout, node graph, visualization, visualisation]
aims: [add, change, improve]
examples:
  - Draw the nodes and edges of the network
  - Render the model as a picture
  - Lay out the dependency tree
questions:
  - id: draw_layout
    gap: choice
    importance: required
    header: Layout
    text: How should it be laid out?
    why: It decides the library.
    options:
      - { label: Hierarchical, description: "Automatic, in layers.", recommended: true }
      - { label: Force-directed, description: "Automatic, in clusters." }
      - { label: Positioned manually, description: People drag the nodes. }
    assumption: The layout is automatic and hierarchical.
  - id: draw_use
    gap: outcome
    header: Interaction
    text: Is it a static image or interactive?
    why: Interaction is most of the work.
    options:
      - { label: SVG or PNG export, description: A fixed picture., recommended: true }
      - { label: Zoom and click, description: For exploring. }
      - { label: Drag and edit, description: Changes are saved. }
    assumption: It is a static SVG.

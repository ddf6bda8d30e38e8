graph [
  node [
    id 0
    label "Ada"
  ]
  node [
    id 1
    label "Ben"
  ]
  node [
    id 2
    label "Zo&#235;"
  ]
  node [
    id 3
    label "Dev"
  ]
  edge [
    source 0
    target 1
    weight 2.0
  ]
  edge [
    source 0
    target 2
    weight 0.25
  ]
  edge [
    source 1
    target 2
    weight 1.5
  ]
  edge [
    source 2
    target 3
    weight 1.E-05
  ]
  edge [
    source 3
    target 3
    weight 3.0
  ]
]

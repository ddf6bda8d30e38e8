Creator "igraph version 1.0.0 Sat Jan  2 08:54:03 2027"
Version 1
graph
[
  directed 0
  node
  [
    id 0
    name "Ada"
  ]
  node
  [
    id 1
    name "Ben"
  ]
  node
  [
    id 2
    name "Zoë"
  ]
  node
  [
    id 3
    name "Dev"
  ]
  edge
  [
    source 1
    target 0
    weight 2
  ]
  edge
  [
    source 2
    target 1
    weight 1.5
  ]
  edge
  [
    source 2
    target 0
    weight 0.25
  ]
  edge
  [
    source 3
    target 2
    weight 1e-05
  ]
  edge
  [
    source 3
    target 3
    weight 3
  ]
]

bar: 0.80
source:
  roots: [..]

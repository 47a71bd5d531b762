dynamicProgramming: dynamic programming
graphs: graphs
grids: grids
math: math
numberTheory: number theory
optimization: optimization
shortestPaths: shortest paths
binarySearch: binary search
dataStructures: data structures
geometry: geometry
greedy: greedy
simulation: simulation
sorting: sorting
strings: strings
trees: trees
beginner: beginner
conditions: conditions
loops: loops
functions: functions
recursion: recursion

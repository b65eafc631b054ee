# covey::recast: bakes 3D triangles.
add_library(covey_recast INTERFACE)
add_library(covey::recast ALIAS covey_recast)

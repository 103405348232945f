package weft

// passes lists, in order, all that happens between lowering and code generation.
var passes = []pass{}

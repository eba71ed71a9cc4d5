// Three stones a side with three liberties each, behind walls. Black could start, and plays elsewhere.
export const RACE = `(;SZ[13]AB[db:dd][ee:ge][ga:gd][ea:fa]AW[eb:ed][be:de][ba:bd][ca:da]${";B[];W[]".repeat(30)};B[mm];W[cb];B[ml];W[cc];B[mk];W[cd])`;

func.func @gain(%x: !toy.fixed<8>, %k: !toy.fixed<8>) -> !toy.fixed<8> {
  %y = toy.stage "scale" -> !toy.fixed<8> {
    %0 = toy.mul nearest %x, %k : !toy.fixed<8>
    %1 = toy.clamp %0 in <-256 to 256> : !toy.fixed<8>
    toy.yield %1 : !toy.fixed<8>
  }
  %z = toy.neg %y : !toy.fixed<8>
  return %z : !toy.fixed<8>
}

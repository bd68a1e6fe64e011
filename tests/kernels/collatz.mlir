// Replaces each number of a buffer by the steps that Collatz's rule takes to bring it down to 1.
!buffer = !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0])>, StorageBuffer>

spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>

func.func private @steps(%start: i32) -> i32 {
  %none = arith.constant 0 : i32
  %step = arith.constant 1 : i32
  %one = arith.constant 1 : i64
  %three = arith.constant 3 : i64
  %first = arith.extui %start : i32 to i64
  cf.br ^test(%first, %none : i64, i32)
^test(%n: i64, %count: i32):
  %goes_on = arith.cmpi ugt, %n, %one : i64
  cf.cond_br %goes_on, ^choose, ^done
^choose:
  %next = arith.addi %count, %step : i32
  %is_odd = arith.trunci %n : i64 to i1
  cf.cond_br %is_odd, ^odd, ^even
^odd:
  %triple = arith.muli %n, %three : i64
  %up = arith.addi %triple, %one : i64
  cf.br ^test(%up, %next : i64, i32)
^even:
  %half = arith.shrui %n, %one : i64
  cf.br ^test(%half, %next : i64, i32)
^done:
  return %count : i32
}

func.func @main(%numbers: !buffer {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>})
    attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [4, 1, 1]>} {
  %id_at = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
  %ids = spirv.Load "Input" %id_at : vector<3xi32>
  %x = spirv.CompositeExtract %ids[0 : i32] : vector<3xi32>
  %member = arith.constant 0 : i32
  %at = spirv.AccessChain %numbers[%member, %x] : !buffer, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
  %start = spirv.Load "StorageBuffer" %at : i32
  %count = func.call @steps(%start) : (i32) -> i32
  spirv.Store "StorageBuffer" %at, %count : i32
  return
}

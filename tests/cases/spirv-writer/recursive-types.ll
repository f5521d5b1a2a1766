; Typed pointers that lead back to their struct: directly, through another struct, and through an array.
target triple = "spir64-unknown-unknown"

%node = type { %node*, %holder*, [2 x %node]*, %node**, i32 }
%holder = type { i32, %node }

define internal spir_func i32 @value(%node* %node) noinline {
  %at = getelementptr %node, %node* %node, i64 0, i32 4
  %value = load i32, i32* %at
  ret i32 %value
}

define spir_kernel void @walk(i32 addrspace(1)* %out, i32 %seed) {
  %start = alloca %node
  %holder = alloca %holder
  %inner = getelementptr %holder, %holder* %holder, i64 0, i32 1
  %links = insertvalue %node { %node* null, %holder* null, [2 x %node]* null, %node** null, i32 3 }, %holder* %holder, 1
  %next = getelementptr %node, %node* %inner, i64 0, i32 0
  %whole = insertvalue %node %links, %node** %next, 3
  store %node %whole, %node* %start
  store %node* %start, %node** %next
  %field = getelementptr %holder, %holder* %holder, i64 0, i32 1, i32 4
  store i32 %seed, i32* %field

  %held = getelementptr %node, %node* %start, i64 0, i32 1
  %found = load %holder*, %holder** %held
  %second = getelementptr %holder, %holder* %found, i64 0, i32 1
  %a = call spir_func i32 @value(%node* %second)
  store i32 %a, i32 addrspace(1)* %out
  %copy = load %node, %node* %start
  %slot = extractvalue %node %copy, 3
  %third = load %node*, %node** %slot
  %b = call spir_func i32 @value(%node* %third)
  %to = getelementptr i32, i32 addrspace(1)* %out, i64 1
  store i32 %b, i32 addrspace(1)* %to
  ret void
}

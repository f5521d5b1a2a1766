# `julia native.jl run SOURCE WORDS...` prints what each body gives for each window of 64 words.
# `julia native.jl ir SOURCE FOLDER` writes the unoptimized LLVM IR of each body, and of each function that it calls.
using InteractiveUtils
include(abspath(ARGS[2]))
const bodies = [getfield(Main, name) for name in names(Main; all = true) if startswith(string(name), "body_")]

function write_ir(instance, seen)
    instance in seen && return
    push!(seen, instance)
    code = only(Base.code_typed_by_type(instance.specTypes)).first
    params = Base.CodegenParams(gcstack_arg = false, safepoint_on_entry = false, debug_info_kind = Cint(0))
    text = InteractiveUtils._dump_function_llvm(instance, code, false, false, true, false, :none, params)
    write(joinpath(ARGS[3], "$(length(seen)).ll"), text)
    for (statement, result) in zip(code.code, code.ssavaluetypes)
        Meta.isexpr(statement, :invoke) && result !== Union{} && write_ir(statement.args[1].def, seen)
    end
end

if ARGS[1] == "run"
    words = parse.(UInt32, ARGS[3:end])
    for body in bodies
        println(body, " ", join((join(body(Tuple(words[i:i+63])), " ") for i in 1:length(words)-64), " "))
    end
else
    seen = Set()
    foreach(body -> write_ir(Base.method_instance(body, (NTuple{64,UInt32},)), seen), bodies)
end

# Tuples, small unions, ranges and wide integers in Julia. A body takes 64 words and gives 8.
const Words = NTuple{64,UInt32}
low(x::Integer) = x % UInt32
low(x::Float32) = reinterpret(UInt32, x)
low(x::Float64) = low(reinterpret(UInt64, x) >> 29)
low(x::Float16) = low(reinterpret(UInt16, x))
@inline results(values...) = ntuple(i -> i <= length(values) ? low(values[i]) : UInt32(0), Val(8))

struct Grid{T,N,L} <: AbstractArray{T,N}
    data::NTuple{L,T}
    dims::NTuple{N,Int}
end
Base.size(grid::Grid) = grid.dims
Base.IndexStyle(::Type{<:Grid}) = IndexLinear()
Base.@propagate_inbounds Base.getindex(grid::Grid, i::Int) = grid.data[i]

@noinline least(a, b) = isless(b, a) ? b : a

function body_grids(words::Words)
    grid = Grid(ntuple(i -> Float32(words[i] % 97), Val(24)), (2 + Int(words[30] % 2), 2, 4))
    best = (Inf32, CartesianIndex(0, 0, 0))
    for index in CartesianIndices(grid)
        best = least(best, (grid[index], index))
    end
    total = 0f0
    window = @inline view(grid, :, 2, 1+Int(words[31] % 2):2:4)
    for item in window
        total += item
    end
    lazy = Broadcast.instantiate(Broadcast.broadcasted(muladd, grid, 2f0, Broadcast.broadcasted(abs2, grid)))
    results(best[1], Tuple(best[2])..., total, @inbounds lazy[CartesianIndex(2, 1, 1 + Int(words[32] % 4))])
end

@enum Phase::UInt8 solid liquid gas
struct Particle
    phase::Phase
    position::NTuple{3,Int16}
    charge::Union{Nothing,Int8,Float32}
    spin::Complex{Int}
end

@noinline function particle(word::UInt32)
    charge = word % 3 == 0 ? nothing : word % 3 == 1 ? word % Int8 : Float32(word >> 24)
    Particle(Phase(word % 7 % 3), ntuple(i -> (word >> 5i) % Int16, Val(3)), charge, Complex(Int(word % Int32) >> 20, 3))
end

@noinline strength(p::Particle) = p.phase == gas ? p.position[1] : p.charge === nothing ? sum(p.position) : p.charge

function body_particles(words::Words)
    particles = ntuple(i -> particle(words[i]), Val(3))
    chosen = particles[1+words[4]%3]
    found = strength(chosen)
    named = (; spin = chosen.spin^2 * conj(particles[2].spin), order = reverse(chosen.position) .+ Int16(1))
    at = findfirst(p -> p.phase == liquid, particles)
    results(low(found)::UInt32, reim(named.spin)..., named.order[1+words[5]%3], something(at, 9))
end

function body_numbers(words::Words)
    a = Int128(words[1]) << 96 | Int128(words[2]) << 50 | words[3]
    b = widemul(Int64(words[4] % Int32) << 20, Int64(words[5])) | 1
    q, r = @inline fldmod(a, b)
    half = Float16(words[6] % 200) * Float16(0.37) + Float16(words[7] % 9)
    steps = 0
    for i in Int(words[8] % 50):-3:Int(words[9] % 7)
        steps += i * i
    end
    rounded = round(Int32, Float64(words[10] % 9999) * 0.25)
    results(q ⊻ r >> 40, a >> (words[11] % 200), bitrotate(words[12], words[13] % 64), half, steps, rounded,
        Float64(a), max(Float32(words[14] % 5) - 2, -0f0))
end

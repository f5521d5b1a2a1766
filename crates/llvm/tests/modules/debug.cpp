// Gives most kinds of debug info.
namespace shapes {
template <class T, int N> struct Vector {
    T lanes[N];
    static int made;
    int flags : 3;
    T &operator[](int lane) { return lanes[lane]; }
    int size() const { return N; }
};
enum class Side : long { Left = -1, Right = 5 };
union Word { int bits; float value; };
}
using namespace shapes;
using shapes::Side;
typedef int (Vector<int, 2>::*Measure)() const;
int grid[3][4];

static inline int halved(int &&number, ...) {
again:
    if (number > 9) { number /= 2; goto again; }
    return number;
}

int total(Vector<float, 3> vector, Word word, Side side, Measure measure, int count) {
    Vector<int, 2> pair{};
    auto lane = [&](int index) { return vector[index] + word.value; };
    int sum = 0;
    for (int index = 0; index < count; index++) sum += lane(index) + grid[index][1];
    return halved(sum + 0) + (pair.*measure)() + int(side);
}

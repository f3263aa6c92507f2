// testlib's random numbers. An interactor that uses them must get the very same ones.
// They come from the 48-bit linear congruential generator that java.util.Random has.
class random_t {
public:
    void setSeed(long long seed) { state = (seed ^ MULTIPLIER) & MASK; }

    void setSeed(int count, char *words[]) {
        state = FIRST_STATE;
        for (int index = 1; index < count; index++) {
            for (const char *at = words[index]; *at; at++) state = state * MULTIPLIER + (unsigned)*at + ADDEND;
            state += MULTIPLIER / ADDEND;
        }
        state &= MASK;
    }

    // A number from 0 up to `bound`, without it.
    int next(int bound) {
        if (bound <= 0) quit(_fail, "random_t::next: n must be positive");
        if ((bound & (bound - 1)) == 0) return bound * bits(31) >> 31;
        long long drawn;
        do drawn = bits(31);
        while (drawn >= INT_MAX / bound * bound);
        return drawn % bound;
    }
    long long next(long long bound) {
        if (bound <= 0) quit(_fail, "random_t::next: n must be positive");
        long long drawn;
        do {
            drawn = bits(31) << 32;
            drawn ^= bits(32);
        } while (drawn >= LLONG_MAX / bound * bound);
        return drawn % bound;
    }
    unsigned next(unsigned bound) { return next(int(bound)); }
    long next(long bound) { return next((long long)bound); }
    unsigned long next(unsigned long bound) { return next((long long)bound); }
    unsigned long long next(unsigned long long bound) { return next((long long)bound); }
    double next() {
        long long high = bits(26) << 27;
        return (high + bits(27)) / 9007199254740992.0;
    }
    double next(double bound) { return bound * next(); }

    // A number from `least` to `most`, with both.
    int next(int least, int most) { return between(least, most); }
    unsigned next(unsigned least, unsigned most) { return between(least, most); }
    long next(long least, long most) { return between(least, most); }
    long long next(long long least, long long most) { return between(least, most); }
    unsigned long next(unsigned long least, unsigned long most) { return between(least, most); }
    unsigned long long next(unsigned long long least, unsigned long long most) { return between(least, most); }
    double next(double least, double most) { return least + next(most - least); }

    template <typename Iterator>
    typename std::iterator_traits<Iterator>::value_type any(Iterator first, Iterator last) {
        std::advance(first, next(int(std::distance(first, last))));
        return *first;
    }
    template <typename Items> typename Items::value_type any(const Items &items) {
        return any(items.begin(), items.end());
    }

    // The numbers from `first` on, in a random order.
    template <typename Size, typename Item> std::vector<Item> perm(Size size, Item first) {
        std::vector<Item> items;
        for (Size index = 0; index < size; index++) items.push_back(first++);
        for (Size index = 1; index < size; index++) std::swap(items[index], items[next(index + 1)]);
        return items;
    }
    template <typename Size> std::vector<Size> perm(Size size) { return perm(size, Size(0)); }

private:
    enum : unsigned long long {
        MULTIPLIER = 0x5DEECE66DULL, ADDEND = 11, MASK = (1ULL << 48) - 1, FIRST_STATE = 3905348978240129619ULL
    };
    unsigned long long state = FIRST_STATE;

    long long bits(int count) {
        state = (state * MULTIPLIER + ADDEND) & MASK;
        return state >> (48 - count);
    }
    long long between(long long least, long long most) { return least + next(most - least + 1); }
};

static random_t rnd;

template <typename Iterator> void shuffle(Iterator first, Iterator last) {
    for (int index = 1; index < last - first; index++) std::iter_swap(first + index, first + rnd.next(index + 1));
}


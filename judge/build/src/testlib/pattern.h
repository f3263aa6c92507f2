// testlib's patterns, such as "[a-z]{1,10}" or "YES|NO".
//
// They are not regular expressions. Spaces are dropped, a repeat takes as much as it can and never
// gives any back, and brackets can only hold all the rest of a pattern.
class pattern {
public:
    pattern(const std::string &source) : source(source) {
        std::vector<Symbol> symbols;
        for (size_t at = 0; at < source.size(); at++) {
            bool is_escaped = source[at] == '\\' && at + 1 < source.size();
            at += is_escaped;
            if (is_escaped || source[at] != ' ') symbols.push_back({source[at], is_escaped});
        }
        parse(symbols.data(), symbols.data() + symbols.size(), {});
    }

    std::string src() const { return source; }

    bool matches(const std::string &text) const {
        for (const std::vector<Repeat> &choice : choices) {
            size_t at = 0;
            bool fits = true;
            for (const Repeat &repeat : choice) {
                size_t start = at;
                while (at < text.size() && at - start < repeat.most && repeat.letters[(unsigned char)text[at]]) at++;
                fits = fits && at - start >= repeat.least;
            }
            if (fits && at == text.size()) return true;
        }
        return false;
    }

private:
    struct Symbol {
        char letter;
        bool is_escaped;
        bool is(char sign) const { return !is_escaped && letter == sign; }
    };
    struct Repeat {
        std::vector<bool> letters;
        size_t least, most;
    };
    typedef const Symbol *Place;

    std::string source;
    std::vector<std::vector<Repeat>> choices;

    NORETURN void refuse() const { quit(_fail, "pattern: Illegal pattern \"" + source + "\""); }

    // Adds the choices of the symbols from `at` to `end`, each after the repeats in `before`.
    void parse(Place at, Place end, std::vector<Repeat> before) {
        int depth = 0;
        Place first_close = nullptr;
        for (Place next = at; next != end; next++) {
            depth += next->is('(') - next->is(')');
            if (depth < 0) refuse();
            if (depth == 0 && next->is(')') && !first_close) first_close = next;
            if (depth == 0 && next->is('|')) return parse(at, next, before), parse(next + 1, end, before);
        }
        if (depth != 0 || at == end) refuse();
        if (at->is('(') && first_close == end - 1) return parse(at + 1, end - 1, before);
        Repeat repeat = {read_letters(at, end), 1, 1};
        read_counts(at, end, repeat);
        before.push_back(repeat);
        if (at == end) choices.push_back(before);
        else parse(at, end, before);
    }

    std::vector<bool> read_letters(Place &at, Place end) const {
        std::vector<bool> letters(256);
        if (!at->is('[')) return letters[(unsigned char)(at++)->letter] = true, letters;
        bool is_negated = ++at != end && at->is('^');
        for (at += is_negated; at != end && !at->is(']'); at++) {
            unsigned char first = at->letter, last = first;
            if (end - at > 2 && at[1].is('-') && !at[2].is(']')) last = (at += 2)->letter;
            if (first > last) refuse();
            std::fill(letters.begin() + first, letters.begin() + last + 1, true);
        }
        if (at++ == end) refuse();
        if (is_negated) letters.flip(), letters[255] = false;
        return letters;
    }

    void read_counts(Place &at, Place end, Repeat &repeat) const {
        if (at == end) return;
        if (at->is('?') || at->is('*') || at->is('+')) {
            repeat.least = at->is('+');
            repeat.most = (at++)->is('?') ? 1 : INT_MAX;
        } else if (at->is('{')) {
            std::string counts;
            while (++at != end && !at->is('}')) counts += at->letter;
            int found = sscanf(counts.c_str(), "%zu,%zu", &repeat.least, &repeat.most);
            if (found == 1) repeat.most = repeat.least;
            if (at++ == end || found < 1 || repeat.least > repeat.most) refuse();
        }
    }
};


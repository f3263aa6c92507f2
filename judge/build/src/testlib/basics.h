// The judge's own testlib.h, for checkers, interactors and validators whose package has none.
//
// It offers the calls of Mike Mirzayanov's testlib that such programs use, and gives the same
// verdicts. It shares no code with it. A call that it lacks does not compile.
// The judge joins this file and the four beside it into one header.
#pragma once
#define _TESTLIB_H_

// Programs rely on testlib to include all of these.
#include <algorithm>
#include <cctype>
#include <cerrno>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>
#include <fcntl.h>
#include <unistd.h>

#define NORETURN __attribute__((noreturn))

enum TMode { _input, _output, _answer };
enum TResult : int {
    _ok = 0, _wa = 1, _pe = 2, _fail = 3, _dirt = 4, _points = 5, _unexpected_eof = 8, _partially = 16
};
#define _pc(percent) (TResult(_partially + (percent)))

const char LF = '\n', CR = '\r', TAB = '\t', SPACE = ' ', EOFC = char(255);

NORETURN inline void quit(TResult result, const std::string &message);

namespace testlib_detail {

inline std::string print(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    std::vector<char> text(std::max(0, vsnprintf(nullptr, 0, format, again)) + 1);
    va_end(again);
    vsnprintf(text.data(), text.size(), format, arguments);
    return text.data();
}

// In a function whose last named parameter is `format`, this declares `text`.
#define TESTLIB_PRINT(text, format)                              \
    va_list arguments;                                           \
    va_start(arguments, format);                                 \
    std::string text = testlib_detail::print(format, arguments); \
    va_end(arguments)

inline bool is_blank(int letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; }
inline bool is_digit(int letter) { return letter >= '0' && letter <= '9'; }
inline bool is_infinite(double value) { return value > 1e300 || value < -1e300; }

}  // namespace testlib_detail

inline std::string format(const char *format, ...) {
    TESTLIB_PRINT(text, format);
    return text;
}
inline std::string format(const std::string format, ...) {
    va_list arguments;
    va_start(arguments, format);
    std::string text = testlib_detail::print(format.c_str(), arguments);
    va_end(arguments);
    return text;
}

template <typename Value> std::string vtos(const Value &value) {
    std::ostringstream text;
    text << value;
    return text.str();
}
template <typename Value> std::string toString(const Value &value) { return vtos(value); }

template <typename Letter> bool isEof(Letter letter) { return letter == Letter(EOFC); }
template <typename Letter> bool isEoln(Letter letter) { return letter == LF || letter == CR; }
template <typename Letter> bool isBlanks(Letter letter) { return testlib_detail::is_blank(letter); }

inline std::string upperCase(std::string text) {
    for (char &letter : text) if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
    return text;
}

inline std::string lowerCase(std::string text) {
    for (char &letter : text) if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return text;
}

inline std::string trim(const std::string &text) {
    size_t first = text.find_first_not_of(" \t\r\n");
    return first == text.npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

// The two ends of a long text.
inline std::string compress(std::string text) {
    std::replace(text.begin(), text.end(), '\0', '~');
    return text.size() <= 64 ? text : text.substr(0, 30) + "..." + text.substr(text.size() - 31);
}

inline std::string englishEnding(int number) {
    int last = number % 10;
    if (number % 100 / 10 == 1 || last < 1 || last > 3) return "th";
    return last == 1 ? "st" : last == 2 ? "nd" : "rd";
}

template <typename Iterator, typename Separator> std::string join(Iterator first, Iterator last, Separator separator) {
    std::ostringstream text;
    for (Iterator at = first; at != last; ++at) {
        if (at != first) text << separator;
        text << *at;
    }
    return text.str();
}
template <typename Iterator> std::string join(Iterator first, Iterator last) { return join(first, last, ' '); }
template <typename Items, typename Separator> std::string join(const Items &items, Separator separator) {
    return join(items.begin(), items.end(), separator);
}
template <typename Items> std::string join(const Items &items) { return join(items, ' '); }

inline std::vector<std::string> split(const std::string &text, const std::string &separators) {
    std::vector<std::string> parts(1);
    for (char letter : text) {
        if (separators.find(letter) == separators.npos) parts.back() += letter;
        else parts.emplace_back();
    }
    return parts;
}
inline std::vector<std::string> split(const std::string &text, char separator) {
    return split(text, std::string(1, separator));
}

// As `split`, without the empty parts.
template <typename Separators> std::vector<std::string> tokenize(const std::string &text, Separators separators) {
    std::vector<std::string> parts = split(text, separators);
    parts.erase(std::remove(parts.begin(), parts.end(), ""), parts.end());
    return parts;
}

// Whether `found` is within `error` of `expected`, absolutely or relatively.
inline bool doubleCompare(double expected, double found, double error) {
    using testlib_detail::is_infinite;
    if (std::isnan(expected) || std::isnan(found)) return std::isnan(expected) && std::isnan(found);
    if (is_infinite(expected) || is_infinite(found))
        return is_infinite(expected) && is_infinite(found) && (expected > 0) == (found > 0);
    error += 1e-15;
    double one_end = expected * (1 - error), other_end = expected * (1 + error);
    return std::fabs(found - expected) <= error ||
           (found >= std::min(one_end, other_end) && found <= std::max(one_end, other_end));
}

// The smaller of the absolute and the relative error.
inline double doubleDelta(double expected, double found) {
    double error = std::fabs(found - expected);
    return std::fabs(expected) > 1e-9 ? std::min(error, error / std::fabs(expected)) : error;
}


namespace testlib_detail {

// The last argument ranks the three: a text is printed whole, a list item by item, and anything else as it is.
inline void print_value(const std::string &text, int) { std::cout << text; }
template <typename Value> void print_value(const Value &value, long) { std::cout << value; }
template <typename Items> auto print_value(const Items &items, int) -> decltype(void(items.begin())) {
    const char *gap = "";
    for (const auto &item : items) std::cout << gap << item, gap = " ";
}
inline void print_value(const char *text, int) { std::cout << text; }

template <typename Value, typename = void> struct is_iterator : std::false_type {};
template <typename Value> struct is_iterator<Value, decltype(void(typename Value::iterator_category()))> : std::true_type {};
template <typename Item>
struct is_iterator<Item *> : std::integral_constant<bool, !std::is_same<const Item, const char>::value> {};

template <typename First, typename Second> void print_two(const First &first, const Second &second, std::false_type) {
    print_value(first, 0), std::cout << ' ', print_value(second, 0);
}
template <typename First, typename Last> void print_two(const First &first, const Last &last, std::true_type) {
    const char *gap = "";
    for (Last at = Last(first); at != last; ++at) std::cout << gap, print_value(*at, 0), gap = " ";
}

}  // namespace testlib_detail

// Prints values, or the items between two iterators, with blanks between them. It ends the line and flushes.
template <typename Value> void println(const Value &value) { testlib_detail::print_value(value, 0), std::cout << std::endl; }
template <typename First, typename Second> void println(const First &first, const Second &second) {
    testlib_detail::print_two(first, second, testlib_detail::is_iterator<Second>()), std::cout << std::endl;
}
template <typename First, typename Second, typename Third, typename... Rest>
void println(const First &first, const Second &second, const Third &third, const Rest &...rest) {
    testlib_detail::print_two(first, second, std::false_type());
    std::cout << ' ', testlib_detail::print_value(third, 0);
    // A list in braces is worked out from left to right.
    (void)std::initializer_list<int>{(std::cout << ' ', testlib_detail::print_value(rest, 0), 0)...};
    std::cout << std::endl;
}

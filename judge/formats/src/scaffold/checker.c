/* Judges an output, by testlib's conventions: checker INPUT OUTPUT ANSWER.
 * The exit code is the verdict, and standard error the reason (the protocol: testlib). */
#include <stdio.h>

enum { RIGHT = 0, WRONG = 1, JURY_FAULT = 3 };

int main(int argc, char **argv) {
    if (argc < 4) return JURY_FAULT;
    FILE *output = fopen(argv[2], "r"), *answer = fopen(argv[3], "r");
    long long found, expected;
    char extra;
    if (!output || !answer || fscanf(answer, "%lld", &expected) != 1) {
        fprintf(stderr, "the answer is not a number\n");
        return JURY_FAULT;
    }
    if (fscanf(output, "%lld %c", &found, &extra) != 1) {
        fprintf(stderr, "expected one number and nothing else\n");
        return WRONG;
    }
    if (found != expected) {
        fprintf(stderr, "the sum is %lld, not %lld\n", expected, found);
        return WRONG;
    }
    return RIGHT;
}

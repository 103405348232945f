/* Small functions whose results change if an operation is moved wrongly: their
   pointers overlap, their guards protect faults, and their arrays end where the
   allocation does. */
#include <stdio.h>
#include <stdlib.h>

#define KERNEL __attribute__((noinline)) long
#define PARAMETERS (int n, long *a, long *b, double *x)

static volatile long port;
static long calls;

KERNEL count(long v) { return calls = 3 * calls + v; }

KERNEL overlap PARAMETERS {
    for (int i = 1; i < n; i++) {
        a[i] = b[i - 1] + i;
        b[i] ^= a[i - 1];
    }
    return a[0];
}

KERNEL guarded_divide PARAMETERS {
    long sum = 0;
    for (int i = 0; i < n; i++)
        if (a[i] % 3 != 0)
            sum += b[i] / (a[i] % 3);
        else
            b[i] = sum;
    return sum;
}

KERNEL guarded_load PARAMETERS {
    long sum = 0;
    for (int i = 0; i < n; i++) {
        long *p = a[i] & 1 ? b + i : 0;
        port = i;
        if (p && *p > 3)
            sum += *p;
    }
    return sum;
}

KERNEL insert PARAMETERS {
    for (int i = 1; i < n; i++) {
        long key = a[i];
        int j = i - 1;
        for (; j >= 0 && a[j] > key; j--)
            a[j + 1] = a[j];
        a[j + 1] = key;
    }
    return a[n / 2];
}

KERNEL minimum PARAMETERS {
    int m = 0;
    for (int k = 1; k < n; k++)
        if (x[k] < x[m])
            m = k;
    return m;
}

KERNEL histogram PARAMETERS {
    for (int i = 0; i + 1 < n; i += 2) {
        b[a[i] & 3] += i;
        b[a[i + 1] & 3] *= 3;
    }
    return b[1];
}

KERNEL rotate PARAMETERS {
    long p = a[0], q = b[0], r = n;
    for (int i = 0; i < n; i++) {
        long t = p;
        p = q, q = r, r = t + (a[i] & 1);
        if (p == 7)
            break;
    }
    return p + 10 * q + 100 * r;
}

KERNEL floating PARAMETERS {
    double s = 1;
    for (int i = 0; i < n; i++) {
        if (x[i] > 2)
            x[i] = s * x[i] - 1;
        else
            x[i] = s + x[i] * 0.5;
        s = 0.25 * s + (a[i] & 1);
    }
    return (long)(1000 * s);
}

KERNEL both_arms PARAMETERS {
    long t;
    if (a[0] & 1) {
        b[0] = n;
        t = a[1] * 5;
        count(t);
    } else {
        b[0] = n;
        t = a[1] * 5;
        port = t;
    }
    return t + b[0];
}

KERNEL dispatch PARAMETERS {
    long v = 1;
    for (int i = 0; i < n; i++)
        switch (a[i] & 7) {
        case 0: v += b[i]; break;
        case 1: b[i] = v; break;
        case 2: v = count(v) & 255; break;
        case 3: v <<= 1; /* fall through */
        case 4: v ^= 5; break;
        case 5: a[i] = v; break;
        case 6: v -= i; break;
        }
    return v;
}

KERNEL bytes PARAMETERS {
    unsigned char *p = (unsigned char *)a;
    for (int i = 0; i + 1 < n; i++) {
        p[8 * i + 9] = p[8 * i] + 1;
        a[i + 1] += p[8 * i + 1];
    }
    return a[n - 1];
}

KERNEL nest PARAMETERS {
    long found = 0;
    for (int i = 0; i < n; i++)
        if (a[i] & 2)
            for (int j = i; j < n; j += 2) {
                if (b[j] == a[i] + 1)
                    goto done;
                found += b[j]--;
            }
done:
    return found;
}

KERNEL recursive PARAMETERS {
    if (n < 2)
        return a[0];
    long local[2] = {a[0] + n, b[n - 1]};
    return recursive(n / 2, local + (n < 4), b, x) * 3 + local[n & 1];
}

KERNEL stack PARAMETERS {
    long sum = 0;
    for (int i = 1; i < 4; i++) {
        volatile long local[i + n];
        local[i] = a[i % n];
        local[0] = sum;
        sum += local[i] + local[0];
    }
    return sum;
}

KERNEL sums PARAMETERS {
    long s = 0;
    for (int i = 0; i + 3 < n; i++)
        s = s + a[i] + b[i + 1] + a[i + 2] + b[i + 3];
    return s;
}

KERNEL ladder PARAMETERS {
    long v = a[0];
    if (v > 4) b[0]++;
    if (v > 4) v += b[0];
    else if (n > 3 && a[3] < v) v = a[3] - b[3];
    else if (n > 1 && b[1] != 0) v = 100 / b[1];
    if (v == 0) port = n;
    return v;
}

static long (*const kernels[]) PARAMETERS = {
    overlap, guarded_divide, guarded_load, insert, minimum, histogram, rotate, floating,
    both_arms, dispatch, bytes, nest, recursive, stack, sums, ladder,
};

int main(void) {
    unsigned seed = 1;
    for (unsigned k = 0; k < sizeof kernels / sizeof *kernels; k++) {
        unsigned long hash = 0;
        for (int trial = 0; trial < 12; trial++) {
            int n = 4 + trial * trial % 17, shift = trial % 3;
            long *a = malloc((n + shift) * sizeof *a), *other = malloc(n * sizeof *a);
            double *x = malloc(n * sizeof *x);
            for (int i = 0; i < n + shift; i++) {
                seed = seed * 1103515245 + 12345;
                a[i] = seed >> 16 & 15;
                other[i % n] = seed >> 20 & 7;
                x[i % n] = (seed >> 24 & 15) * 0.375;
            }
            hash = hash * 31 + kernels[k](n, a, trial & 1 ? a + shift : other, x);
            for (int i = 0; i < n; i++)
                hash = hash * 31 + a[i] + 7 * other[i] + (long)(64 * x[i]);
            hash += port + calls;
            free(a), free(other), free(x);
        }
        printf("%u %lx\n", k, hash);
    }
    return 0;
}

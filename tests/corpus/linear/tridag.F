C     A TRIDIAGONAL SYSTEM BY ELIMINATION WITHOUT PIVOTS.
#ifdef FULL
#define MSIZE 800
#else
#define MSIZE 40
#endif
      PROGRAM TRIDAG
      PARAMETER (N=MSIZE)
      DOUBLE PRECISION A(N), B(N), C(N), R(N), X(N), G(N)
      DO 10 I = 1, N
         A(I) = -1.D0 + 0.01D0*MOD(I,7)
         B(I) = 3.D0 + 0.1D0*MOD(I,3)
         C(I) = -1.D0 - 0.02D0*MOD(I,4)
         R(I) = 1.D0 + MOD(I,5)
   10 CONTINUE
CDIR$ NOINLINE
      CALL KERNEL(A, B, C, R, X, N, G)
      CALL SHOW(X, N)
      END
C
      SUBROUTINE KERNEL(A, B, C, R, X, N, G)
      DOUBLE PRECISION A(N), B(N), C(N), R(N), X(N), G(N), PIVOT
      PIVOT = B(1)
      X(1) = R(1)/PIVOT
      DO 10 I = 2, N
         G(I) = C(I-1)/PIVOT
         PIVOT = B(I) - A(I)*G(I)
         X(I) = (R(I) - A(I)*X(I-1))/PIVOT
   10 CONTINUE
      DO 20 I = N-1, 1, -1
   20 X(I) = X(I) - G(I+1)*X(I+1)
      RETURN
      END
C
C     THE MEAN AND THE LAST ELEMENT OF A RESULT.
      SUBROUTINE SHOW(X, N)
      DOUBLE PRECISION X(N), SUM
      SUM = 0.D0
      DO 10 I = 1, N
   10 SUM = SUM + ABS(X(I))
      WRITE (6,900) N, SUM/N, X(N)
      RETURN
  900 FORMAT (I8, 1P, 2E14.5)
      END

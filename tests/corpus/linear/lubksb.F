C     FORWARD AND BACK SUBSTITUTION WITH THE FACTORS OF AN LU
C     DECOMPOSITION, BY INNER PRODUCTS ALONG ROWS.
#ifdef FULL
#define MSIZE 1000
#else
#define MSIZE 24
#endif
      PROGRAM LUBKSB
      PARAMETER (N=MSIZE)
      DOUBLE PRECISION A(N,N), B(N)
      INTEGER IPIV(N)
      CALL FILL(A, N, 0)
      DO 10 I = 1, N
         B(I) = 1.D0 + MOD(I,5)
         IPIV(I) = MIN(I + MOD(I,3), N)
   10 CONTINUE
CDIR$ NOINLINE
      CALL KERNEL(A, N, IPIV, B)
      CALL SHOW(B, N)
      END
C
      SUBROUTINE KERNEL(A, N, IPIV, B)
      DOUBLE PRECISION A(N,N), B(N), SUM
      INTEGER IPIV(N)
      DO 20 I = 1, N
         SUM = B(IPIV(I))
         B(IPIV(I)) = B(I)
         DO 10 J = 1, I-1
   10    SUM = SUM - A(I,J)*B(J)
         B(I) = SUM
   20 CONTINUE
      DO 40 I = N, 1, -1
         SUM = B(I)
         DO 30 J = I+1, N
   30    SUM = SUM - A(I,J)*B(J)
         B(I) = SUM/A(I,I)
   40 CONTINUE
      RETURN
      END
C
C     A MATRIX THAT IS WELL CONDITIONED, WITH ITS LARGE ENTRIES OFF THE
C     DIAGONAL IF ISHIFT IS NOT 0.
      SUBROUTINE FILL(A, N, ISHIFT)
      DOUBLE PRECISION A(N,N)
      DO 20 J = 1, N
         DO 10 I = 1, N
   10    A(I,J) = (MOD(I*(J+3) + 7*J, 101) - 50)/(25.D0*N)
         A(MOD(J+ISHIFT-1,N)+1,J) = 3.D0 + DBLE(J)/N
   20 CONTINUE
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

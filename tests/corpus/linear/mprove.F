C     ONE STEP OF ITERATIVE IMPROVEMENT: THE RESIDUAL OF A SOLUTION,
C     SUBSTITUTION WITH APPROXIMATE FACTORS, AND THE CORRECTION.
#ifdef FULL
#define MSIZE 1000
#else
#define MSIZE 24
#endif
      PROGRAM MPROVE
      PARAMETER (N=MSIZE)
      DOUBLE PRECISION A(N,N), ALU(N,N), B(N), X(N), R(N)
      INTEGER IPIV(N)
      CALL FILL(A, N, 0)
      CALL FILL(ALU, N, 0)
      DO 20 J = 1, N
         DO 10 I = J+1, N
   10    ALU(I,J) = A(I,J)/A(J,J)
         B(J) = 1.D0 + MOD(J,5)
         X(J) = B(J)/A(J,J)
         IPIV(J) = J
   20 CONTINUE
CDIR$ NOINLINE
      CALL KERNEL(A, ALU, N, IPIV, B, X, R)
      CALL SHOW(X, N)
      END
C
      SUBROUTINE KERNEL(A, ALU, N, IPIV, B, X, R)
      DOUBLE PRECISION A(N,N), ALU(N,N), B(N), X(N), R(N), SUM
      INTEGER IPIV(N)
      DO 20 I = 1, N
         SUM = -B(I)
         DO 10 J = 1, N
   10    SUM = SUM + A(I,J)*X(J)
         R(I) = SUM
   20 CONTINUE
      CALL SUBST(ALU, N, IPIV, R)
      DO 30 I = 1, N
   30 X(I) = X(I) - R(I)
      RETURN
      END
C
      SUBROUTINE SUBST(A, N, IPIV, B)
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

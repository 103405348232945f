C     SOLVES A SYSTEM FROM ITS SINGULAR VALUE DECOMPOSITION, LEAVING OUT
C     THE SINGULAR VALUES THAT HAVE BEEN SET TO ZERO.
#ifdef FULL
#define MSIZE 200
#else
#define MSIZE 24
#endif
      PROGRAM SVBKSB
      PARAMETER (N=MSIZE)
      DOUBLE PRECISION U(N,N), V(N,N), W(N), B(N), X(N), T(N)
      CALL FILL(U, N, 3)
      CALL FILL(V, N, 5)
      DO 10 I = 1, N
         W(I) = MOD(I,23)
         B(I) = 1.D0 + MOD(I,5)
   10 CONTINUE
CDIR$ NOINLINE
      CALL KERNEL(U, W, V, N, N, B, X, T)
      CALL SHOW(X, N)
      END
C
      SUBROUTINE KERNEL(U, W, V, M, N, B, X, T)
      DOUBLE PRECISION U(M,N), W(N), V(N,N), B(M), X(N), T(N), SUM
      DO 20 J = 1, N
         SUM = 0.D0
         IF (W(J) .NE. 0.D0) THEN
            DO 10 I = 1, M
   10       SUM = SUM + U(I,J)*B(I)
            SUM = SUM/W(J)
         END IF
         T(J) = SUM
   20 CONTINUE
      DO 40 I = 1, N
         SUM = 0.D0
         DO 30 J = 1, N
   30    SUM = SUM + V(I,J)*T(J)
         X(I) = SUM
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

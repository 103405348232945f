C     A GENERAL SYSTEM BY CONJUGATE GRADIENTS ON THE NORMAL EQUATIONS.
C     THE SOLVER KNOWS THE MATRIX ONLY THROUGH TWO ROUTINES THAT MULTIPLY
C     BY IT AND BY ITS TRANSPOSE; HERE IT IS STORED IN FULL.
#ifdef FULL
#define MSIZE 800
#else
#define MSIZE 24
#endif
      PROGRAM SPARSE
      PARAMETER (N=MSIZE)
      DOUBLE PRECISION A, B(N), X(N)
      COMMON /MATRIX/ A(N,N)
      CALL FILL(A, N, 3)
      DO 10 I = 1, N
         B(I) = 1.D0 + MOD(I,5)
         X(I) = 0.D0
   10 CONTINUE
CDIR$ NOINLINE
      CALL KERNEL(B, N, X, 6)
      CALL SHOW(X, N)
      END
C
      SUBROUTINE KERNEL(B, N, X, NITER)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NMAX=MSIZE)
      DIMENSION B(N), X(N), R(NMAX), G(NMAX), P(NMAX), Q(NMAX)
      CALL TIMES(X, R)
      DO 10 I = 1, N
         R(I) = B(I) - R(I)
         P(I) = 0.D0
   10 CONTINUE
      OLD = 1.D0
      DO 60 ITER = 1, NITER
         CALL TTIMES(R, G)
         GG = 0.D0
         DO 20 I = 1, N
   20    GG = GG + G(I)**2
         IF (GG .LT. 1.D-24) RETURN
         DO 30 I = 1, N
   30    P(I) = G(I) + (GG/OLD)*P(I)
         CALL TIMES(P, Q)
         QQ = 0.D0
         DO 40 I = 1, N
   40    QQ = QQ + Q(I)**2
         DO 50 I = 1, N
            X(I) = X(I) + (GG/QQ)*P(I)
            R(I) = R(I) - (GG/QQ)*Q(I)
   50    CONTINUE
         OLD = GG
   60 CONTINUE
      RETURN
      END
C
      SUBROUTINE TIMES(X, Y)
      PARAMETER (N=MSIZE)
      DOUBLE PRECISION A, X(N), Y(N)
      COMMON /MATRIX/ A(N,N)
      DO 10 I = 1, N
         Y(I) = 0.D0
      DO 10 J = 1, N
   10 Y(I) = Y(I) + A(I,J)*X(J)
      RETURN
      END
C
      SUBROUTINE TTIMES(X, Y)
      PARAMETER (N=MSIZE)
      DOUBLE PRECISION A, X(N), Y(N)
      COMMON /MATRIX/ A(N,N)
      DO 10 I = 1, N
         Y(I) = 0.D0
      DO 10 J = 1, N
   10 Y(I) = Y(I) + A(J,I)*X(J)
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

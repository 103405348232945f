C     LEVINSON'S METHOD FOR A TOEPLITZ SYSTEM THAT NEED NOT BE SYMMETRIC.
C     T(I-J) IS THE ENTRY IN ROW I AND COLUMN J.
#ifdef FULL
#define MSIZE 800
#else
#define MSIZE 24
#endif
      PROGRAM TOEPLZ
      PARAMETER (N=MSIZE)
      DOUBLE PRECISION T(1-N:N-1), Y(N), X(N), F(N), B(N)
      DO 10 I = 1-N, N-1
   10 T(I) = 1.D0/(1.D0 + (I - 0.3D0)**2)
      T(0) = 4.D0
      DO 20 I = 1, N
   20 Y(I) = 1.D0 + MOD(I,5)
CDIR$ NOINLINE
      CALL KERNEL(T, Y, X, N, F, B)
      CALL SHOW(X, N)
      END
C
C     F AND B SOLVE THE LEADING SYSTEM FOR ITS FIRST AND LAST UNIT
C     VECTORS. B IS KEPT IN REVERSE.
      SUBROUTINE KERNEL(T, Y, X, N, F, B)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION T(1-N:N-1), Y(N), X(N), F(N), B(N)
      F(1) = 1.D0/T(0)
      B(1) = F(1)
      X(1) = Y(1)*F(1)
      DO 40 M = 2, N
         EF = 0.D0
         EB = 0.D0
         EX = 0.D0
         DO 10 J = 1, M-1
            EF = EF + T(M-J)*F(J)
            EB = EB + T(J-M)*B(J)
            EX = EX + T(M-J)*X(J)
   10    CONTINUE
         R = 1.D0/(1.D0 - EF*EB)
         F(M) = 0.D0
         B(M) = 0.D0
         X(M) = 0.D0
         DO 20 J = 1, M
            P = F(J)
            Q = B(M+1-J)
            F(J) = R*(P - EF*Q)
            B(M+1-J) = R*(Q - EB*P)
   20    CONTINUE
         DO 30 J = 1, M
   30    X(J) = X(J) + (Y(M) - EX)*B(M+1-J)
   40 CONTINUE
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

C     LU DECOMPOSITION BY CROUT'S METHOD, A COLUMN AT A TIME WITH INNER
C     PRODUCTS, AND PARTIAL PIVOTING ON ROWS SCALED TO UNIT SIZE.
#ifdef FULL
#define MSIZE 1000
#else
#define MSIZE 24
#endif
      PROGRAM LUDCMP
      PARAMETER (N=MSIZE)
      DOUBLE PRECISION A(N,N), SCALE(N)
      INTEGER IPIV(N)
      CALL FILL(A, N, 3)
CDIR$ NOINLINE
      CALL KERNEL(A, N, IPIV, SCALE)
      CALL SHOW(A, N*N)
      END
C
      SUBROUTINE KERNEL(A, N, IPIV, SCALE)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION A(N,N), IPIV(N), SCALE(N)
      DO 20 I = 1, N
         BIG = 0.D0
         DO 10 J = 1, N
   10    BIG = MAX(BIG, ABS(A(I,J)))
         SCALE(I) = 1.D0/BIG
   20 CONTINUE
      DO 90 J = 1, N
         DO 40 I = 2, J-1
            SUM = A(I,J)
            DO 30 K = 1, I-1
   30       SUM = SUM - A(I,K)*A(K,J)
            A(I,J) = SUM
   40    CONTINUE
         BIG = -1.D0
         DO 60 I = J, N
            SUM = A(I,J)
            DO 50 K = 1, J-1
   50       SUM = SUM - A(I,K)*A(K,J)
            A(I,J) = SUM
            IF (SCALE(I)*ABS(SUM) .GT. BIG) THEN
               BIG = SCALE(I)*ABS(SUM)
               IP = I
            END IF
   60    CONTINUE
         IPIV(J) = IP
         IF (IP .NE. J) THEN
            DO 70 K = 1, N
               T = A(IP,K)
               A(IP,K) = A(J,K)
               A(J,K) = T
   70       CONTINUE
            SCALE(IP) = SCALE(J)
         END IF
         T = 1.D0/A(J,J)
         DO 80 I = J+1, N
   80    A(I,J) = T*A(I,J)
   90 CONTINUE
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

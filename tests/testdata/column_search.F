C     Two matrices of run-time shape are compared, in arrays that are
C     declared for the largest.
      PROGRAM ROWS
      DOUBLE PRECISION A(4225), B(4225)
      INTEGER, VOLATILE :: GIVEN = ORDER
      LOGICAL SAME
      N = GIVEN
      CALL RANDOM_NUMBER(A)
      B = A
      L = 0
      DO K = 1, 200
         CALL RANDOM_NUMBER(A(K))
         B(K) = A(K)
         IF (SAME(N, A, B)) L = L + 1
      END DO
      PRINT *, L
      END

      LOGICAL FUNCTION SAME(N, X, Y)
      DOUBLE PRECISION X(N,*), Y(N,*)
      SAME = .FALSE.
      DO J = 1, N
         DO I = 1, N
            IF (X(I,J).NE.Y(I,J)) RETURN
         END DO
      END DO
      SAME = .TRUE.
      END

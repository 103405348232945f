C     VISCOUS TRANSPORT OF MOMENTUM AND HEAT ON A STRETCHED MESH, BY
C     APPROXIMATE FACTORIZATION WITH A PENTADIAGONAL SOLVE ON EACH LINE.
C     NEEDS: PRIVATIZATION OF WORK ARRAYS IN COMMON ACROSS CALLS,
C     INTERPROCEDURAL SUMMARIES, REDUCTIONS INTO ARRAYS.
#ifdef FULL
#define MJ 128
#define MK 96
#define MSTEP 5
#else
#define MJ 16
#define MK 12
#define MSTEP 2
#endif
      PROGRAM FACTOR
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (JDIM=MJ, KDIM=MK)
      COMMON /VARS/ Q(JDIM,KDIM,3), S(JDIM,KDIM,3), VISC(JDIM,KDIM)
      COMMON /METRIC/ XIX(JDIM), ETAY(KDIM)
      COMMON /BASE/ DT, RE, SMU, JMAX, KMAX, JM, KM
      DIMENSION RESID(3)
      JMAX = JDIM
      KMAX = KDIM
      JM = JMAX - 1
      KM = KMAX - 1
      DT = 0.004D0
      RE = 400.D0
      SMU = 0.01D0
      CALL METRCS
      CALL INITIA(JMAX, KMAX, Q)
      DO 10 ISTEP = 1, MSTEP
         CALL EDDY(JMAX, KMAX, Q, VISC)
         CALL RHS(JMAX, KMAX, Q, VISC, S)
         CALL FILTER(JMAX, KMAX, Q, S)
         CALL SWEEPX(JMAX, KMAX, Q, VISC, S)
         CALL SWEEPY(JMAX, KMAX, Q, VISC, S)
         CALL ADDS(JMAX, KMAX, Q, S, RESID)
         CALL BC(JMAX, KMAX, Q)
         WRITE (6,900) ISTEP, RESID
   10 CONTINUE
      WRITE (6,910) (Q(JMAX/2,KMAX/3,N), N = 1, 3)
      STOP
  900 FORMAT (' STEP', I4, '  RESIDUALS', 1P, 3E14.6)
  910 FORMAT (' AT THE PROBE', 7X, 1P, 3E14.6)
      END
C
C     CELLS GROW GEOMETRICALLY AWAY FROM THE WALL.
      SUBROUTINE METRCS
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (JDIM=MJ, KDIM=MK)
      COMMON /METRIC/ XIX(JDIM), ETAY(KDIM)
      COMMON /BASE/ DT, RE, SMU, JMAX, KMAX, JM, KM
      DO 10 J = 1, JMAX
   10 XIX(J) = JM/(2.D0 + DBLE(J)/JMAX)
      H = 0.3D0/KM
      RATIO = 1.D0 + 2.D0/KMAX
      DO 20 K = 1, KMAX
         ETAY(K) = 1.D0/H
         H = H*RATIO
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE INITIA(JD, KD, Q)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION Q(JD,KD,3)
      DO 10 K = 1, KD
      DO 10 J = 1, JD
         X = DBLE(J-1)/(JD-1)
         Y = DBLE(K-1)/(KD-1)
         Q(J,K,1) = Y*(2.D0-Y)*(1.D0 + X*(1.D0-X))
         Q(J,K,2) = 0.5D0*Y*(1.D0-Y)*(X-0.4D0)
         Q(J,K,3) = (1.D0-Y)**2*(1.D0+X)
   10 CONTINUE
      RETURN
      END
C
C     AN ALGEBRAIC EDDY VISCOSITY, SCALED BY THE PEAK OF EACH PROFILE.
      SUBROUTINE EDDY(JD, KD, Q, VISC)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (JDIM=MJ, KDIM=MK)
      DIMENSION Q(JD,KD,3), VISC(JD,KD), VORT(KDIM), DIST(KDIM)
      COMMON /METRIC/ XIX(JDIM), ETAY(KDIM)
      COMMON /BASE/ DT, RE, SMU, JMAX, KMAX, JM, KM
      DO 30 J = 1, JMAX
         Y = 0.D0
         FMAX = 0.D0
         DO 10 K = 2, KM
            Y = Y + 1.D0/ETAY(K)
            DIST(K) = Y
            VORT(K) = 0.5D0*ETAY(K)*ABS(Q(J,K+1,1) - Q(J,K-1,1))
            FMAX = MAX(FMAX, Y*VORT(K))
   10    CONTINUE
         DO 20 K = 2, KM
   20    VISC(J,K) = 1.D0/RE + MIN(0.16D0*DIST(K)**2*VORT(K),
     &                             0.005D0*FMAX)
         VISC(J,1) = 1.D0/RE
         VISC(J,KMAX) = VISC(J,KM)
   30 CONTINUE
      RETURN
      END
C
      SUBROUTINE RHS(JD, KD, Q, VISC, S)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (JDIM=MJ, KDIM=MK)
      DIMENSION Q(JD,KD,3), VISC(JD,KD), S(JD,KD,3)
      COMMON /METRIC/ XIX(JDIM), ETAY(KDIM)
      COMMON /BASE/ DT, RE, SMU, JMAX, KMAX, JM, KM
      DO 10 N = 1, 3
      DO 10 K = 2, KM
      DO 10 J = 2, JM
         CONV = Q(J,K,1)*XIX(J)*(Q(J+1,K,N) - Q(J-1,K,N))
     &        + Q(J,K,2)*ETAY(K)*(Q(J,K+1,N) - Q(J,K-1,N))
         DIFF = XIX(J)**2*(Q(J+1,K,N) - 2.D0*Q(J,K,N) + Q(J-1,K,N))
     &        + ETAY(K)**2*(Q(J,K+1,N) - 2.D0*Q(J,K,N) + Q(J,K-1,N))
         S(J,K,N) = DT*(VISC(J,K)*DIFF - 0.5D0*CONV)
   10 CONTINUE
      RETURN
      END
C
C     FOURTH DIFFERENCES, AS DIFFERENCES OF SECOND ONES.
      SUBROUTINE FILTER(JD, KD, Q, S)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (JDIM=MJ, KDIM=MK, LDIM=JDIM+KDIM)
      DIMENSION Q(JD,KD,3), S(JD,KD,3)
      COMMON /BASE/ DT, RE, SMU, JMAX, KMAX, JM, KM
      COMMON /WORK/ A(LDIM), B(LDIM), C(LDIM), D(LDIM), E(LDIM),
     &              F(LDIM,3)
      DO 70 N = 1, 3
         DO 30 K = 2, KM
            A(1) = 0.D0
            A(JMAX) = 0.D0
            DO 10 J = 2, JM
   10       A(J) = Q(J+1,K,N) - 2.D0*Q(J,K,N) + Q(J-1,K,N)
            DO 20 J = 2, JM
   20       S(J,K,N) = S(J,K,N) - SMU*(A(J+1) - 2.D0*A(J) + A(J-1))
   30    CONTINUE
         DO 60 J = 2, JM
            A(1) = 0.D0
            A(KMAX) = 0.D0
            DO 40 K = 2, KM
   40       A(K) = Q(J,K+1,N) - 2.D0*Q(J,K,N) + Q(J,K-1,N)
            DO 50 K = 2, KM
   50       S(J,K,N) = S(J,K,N) - SMU*(A(K+1) - 2.D0*A(K) + A(K-1))
   60    CONTINUE
   70 CONTINUE
      RETURN
      END
C
      SUBROUTINE SWEEPX(JD, KD, Q, VISC, S)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (JDIM=MJ, KDIM=MK, LDIM=JDIM+KDIM)
      DIMENSION Q(JD,KD,3), VISC(JD,KD), S(JD,KD,3)
      COMMON /METRIC/ XIX(JDIM), ETAY(KDIM)
      COMMON /BASE/ DT, RE, SMU, JMAX, KMAX, JM, KM
      COMMON /WORK/ A(LDIM), B(LDIM), C(LDIM), D(LDIM), E(LDIM),
     &              F(LDIM,3)
      DO 30 K = 2, KM
         CALL BANDS(Q(1,K,1), VISC(1,K), 1, XIX, JM)
         DO 10 N = 1, 3
         DO 10 J = 2, JM
   10    F(J,N) = S(J,K,N)
         CALL PENTA(2, JM)
         DO 20 N = 1, 3
         DO 20 J = 2, JM
   20    S(J,K,N) = F(J,N)
   30 CONTINUE
      RETURN
      END
C
      SUBROUTINE SWEEPY(JD, KD, Q, VISC, S)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (JDIM=MJ, KDIM=MK, LDIM=JDIM+KDIM)
      DIMENSION Q(JD,KD,3), VISC(JD,KD), S(JD,KD,3)
      COMMON /METRIC/ XIX(JDIM), ETAY(KDIM)
      COMMON /BASE/ DT, RE, SMU, JMAX, KMAX, JM, KM
      COMMON /WORK/ A(LDIM), B(LDIM), C(LDIM), D(LDIM), E(LDIM),
     &              F(LDIM,3)
      DO 30 J = 2, JM
         CALL BANDS(Q(J,1,2), VISC(J,1), JD, ETAY, KM)
         DO 10 N = 1, 3
         DO 10 K = 2, KM
   10    F(K,N) = S(J,K,N)
         CALL PENTA(2, KM)
         DO 20 N = 1, 3
         DO 20 K = 2, KM
   20    S(J,K,N) = F(K,N)
   30 CONTINUE
      RETURN
      END
C
C     THE FIVE DIAGONALS FOR ONE LINE, WHOSE POINTS ARE INC APART.
      SUBROUTINE BANDS(U, VISC, INC, RDX, LAST)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (JDIM=MJ, KDIM=MK, LDIM=JDIM+KDIM)
      DIMENSION U(INC,*), VISC(INC,*), RDX(*)
      COMMON /BASE/ DT, RE, SMU, JMAX, KMAX, JM, KM
      COMMON /WORK/ A(LDIM), B(LDIM), C(LDIM), D(LDIM), E(LDIM),
     &              F(LDIM,3)
      DO 10 L = 2, LAST
         CONV = 0.5D0*DT*U(1,L)*RDX(L)
         DIFF = DT*VISC(1,L)*RDX(L)**2
         A(L) = SMU
         B(L) = -CONV - DIFF - 4.D0*SMU
         C(L) = 1.D0 + 2.D0*DIFF + 6.D0*SMU
         D(L) = CONV - DIFF - 4.D0*SMU
         E(L) = SMU
   10 CONTINUE
      RETURN
      END
C
C     GAUSSIAN ELIMINATION WITHOUT PIVOTS, FOR THREE RIGHT-HAND SIDES.
      SUBROUTINE PENTA(IL, IU)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (JDIM=MJ, KDIM=MK, LDIM=JDIM+KDIM)
      COMMON /WORK/ A(LDIM), B(LDIM), C(LDIM), D(LDIM), E(LDIM),
     &              F(LDIM,3)
      DO 20 I = IL, IU-2
         R = 1.D0/C(I)
         D(I) = R*D(I)
         E(I) = R*E(I)
         C(I+1) = C(I+1) - B(I+1)*D(I)
         D(I+1) = D(I+1) - B(I+1)*E(I)
         B(I+2) = B(I+2) - A(I+2)*D(I)
         C(I+2) = C(I+2) - A(I+2)*E(I)
         DO 10 N = 1, 3
            F(I,N) = R*F(I,N)
            F(I+1,N) = F(I+1,N) - B(I+1)*F(I,N)
            F(I+2,N) = F(I+2,N) - A(I+2)*F(I,N)
   10    CONTINUE
   20 CONTINUE
      R = 1.D0/C(IU-1)
      T = 1.D0/(C(IU) - B(IU)*R*D(IU-1))
      DO 40 N = 1, 3
         F(IU,N) = T*(F(IU,N) - B(IU)*R*F(IU-1,N))
         F(IU-1,N) = R*(F(IU-1,N) - D(IU-1)*F(IU,N))
         DO 30 I = IU-2, IL, -1
   30    F(I,N) = F(I,N) - D(I)*F(I+1,N) - E(I)*F(I+2,N)
   40 CONTINUE
      RETURN
      END
C
      SUBROUTINE ADDS(JD, KD, Q, S, RESID)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION Q(JD,KD,3), S(JD,KD,3), RESID(3)
      DO 10 N = 1, 3
   10 RESID(N) = 0.D0
      DO 20 K = 2, KD-1
      DO 20 N = 1, 3
      DO 20 J = 2, JD-1
         Q(J,K,N) = Q(J,K,N) + S(J,K,N)
         RESID(N) = RESID(N) + S(J,K,N)**2
   20 CONTINUE
      DO 30 N = 1, 3
   30 RESID(N) = SQRT(RESID(N)/(JD*KD))
      RETURN
      END
C
      SUBROUTINE BC(JD, KD, Q)
      DOUBLE PRECISION Q(JD,KD,3)
      DO 10 N = 1, 3
      DO 10 K = 2, KD-1
   10 Q(JD,K,N) = Q(JD-1,K,N)
      DO 20 J = 2, JD
   20 Q(J,KD,2) = Q(J,KD-1,2)
      RETURN
      END

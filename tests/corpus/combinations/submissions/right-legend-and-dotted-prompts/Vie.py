print("####################")
print("#  Jeu de la vie   #")
print("####################")
def Remplir(G,l,c):
    print("1 = vivante (#), 0 = morte (.)")
    for i in range(l):
        print("Ligne #",i+1,"...")
        j=0
        while j<c:
            n=int(input("  cellule #"+str(j+1)+" ... "))
            if n==0 or n==1:
                G[i][j]=n
                j=j+1
def Voisins(G,l,c,i,j):
    n=0
    for k in [0,1,2,3,5,6,7,8]:
        x=i-1+k//3
        y=j-1+k%3
        if -1<x<l and -1<y<c:
            n=n+G[x][y]
    return n
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            if G[i][j]==0:
                N[i][j]=int(Voisins(G,l,c,i,j)==3)
            else:
                N[i][j]=int(1<Voisins(G,l,c,i,j)<4)
def Afficher(G,l,c):
    for i in range(l):
        s=""
        for j in range(c):
            s=s+{0:".",1:"#"}[G[i][j]]
        print(s)
def matrice():
    M=[]
    for i in range(10):
        M=M+[[0]*10]
    return M
l=0
while l<3 or l>10:
    l=int(input("Lignes (3..10) "))
c=0
while c<3 or c>10:
    c=int(input("Colonnes (3..10) "))
G=matrice()
Remplir(G,l,c)
print("Grille de depart :")
Afficher(G,l,c)
g=0
while g<1 or g>10:
    g=int(input("Generations (1..10) "))
for k in range(g):
    N=matrice()
    Generation(G,l,c,N)
    G=N
print("Calcul en cours...")
print("Apres",g,"generation(s) :")
Afficher(G,l,c)
print("Vivantes : "+str(sum(sum(G,[]))))
print("Fin du programme. Au revoir.")

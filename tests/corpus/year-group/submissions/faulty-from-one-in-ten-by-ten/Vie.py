from numpy import array
G=array([[int]*10]*10)
N=array([[int]*10]*10)
def Saisie(ch,x,y):
    n=int(input(ch))
    while n<x or n>y:
        n=int(input(ch))
    return n
def Remplir(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i][j]=Saisie("G["+str(i)+","+str(j)+"] ? ",0,1)
def Voisins(G,l,c,i,j):
    n=0
    for x in range(1,l+1):
        for y in range(1,c+1):
            if (x-i)**2+(y-j)**2 in [1,2]:
                n=n+G[x][y]
    return n
def Generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            n=Voisins(G,l,c,i,j)
            if n==3 or n==2 and G[i][j]==1:
                N[i][j]=1
            else:
                N[i][j]=0
def Afficher(G,l,c):
    for i in range(1,l+1):
        ch=""
        for j in range(1,c+1):
            if G[i][j]==1:
                ch=ch+"#"
            else:
                ch=ch+"."
        print(ch)
l=Saisie("l ? ",3,10)
c=Saisie("c ? ",3,10)
Remplir(G,l,c)
g=Saisie("g ? ",1,10)
for k in range(g):
    Generation(G,l,c,N)
    n=0
    for i in range(1,l+1):
        for j in range(1,c+1):
            G[i][j]=N[i][j]
            n=n+G[i][j]
Afficher(G,l,c)
print("Vivantes :",n)

def saisir(a,b):
    x=int(input("valeur entre "+str(a)+" et "+str(b)+" "))
    while x<a or x>b:
        x=int(input("valeur "))
    return x
def remplir(G,l,c):
    for i in range(l):
        G.append([[".","#"][saisir(0,1)] for j in range(c)])
def voisins(G,l,c,i,j):
    n=0
    for a in range(l):
        for b in range(c):
            if G[a][b]=="#" and (a-i)**2+(b-j)**2 in (1,2):
                n+=1
    return n
def generation(G,l,c,N):
    for i in range(l):
        N.append(G[i].copy())
        for j in range(c):
            n=voisins(G,l,c,i,j)
            if n==3:
                N[i][j]="#"
            elif n!=2:
                N[i][j]="."
def afficher(G,l,c):
    for i in range(l):
        print(G[i])
l=saisir(3,10)
c=saisir(3,10)
G=[]
remplir(G,l,c)
for k in range(saisir(1,10)):
    N=[]
    generation(G,l,c,N)
    G=N
afficher(G,l,c)
print("Vivantes :",sum(r.count("#") for r in G))
